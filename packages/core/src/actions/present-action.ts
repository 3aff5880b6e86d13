import { type Action, type ActionStatus, type FieldChange, UNDOABLE, UNSETTLED } from '@exaops/safety';
import { durationOf, type Style } from '../style.ts';
import { listOf } from '../suggest.ts';

export function presentStatus(status: ActionStatus, style: Style): string {
  if (status === 'verified') return style.good(status);
  if (status === 'pending' || status === 'running' || status === 'verifying') return style.warn(status);
  return status === 'denied' || status === 'expired' || status === 'undone' ? style.dim(status) : style.bad(status);
}

/** A changed field as three lines: its path, what goes, and what comes. */
export function presentChange({ path, before, after }: FieldChange, style: Style, indent: string): string {
  const shown = (value: unknown): string =>
    typeof value === 'string' && /^\S[^\n]*$/.test(value) ? value : JSON.stringify(value);
  return [
    `${indent}${path}`,
    ...(before === undefined ? [] : [style.bad(`${indent}  - ${shown(before)}`)]),
    ...(after === undefined ? [] : [style.good(`${indent}  + ${shown(after)}`)]),
  ].join('\n');
}

const describeRisk = ({ score, level, factors }: NonNullable<Action['preview']['risk']>): string =>
  `${score} of 100, ${level}${factors.length > 0 ? `: ${factors.join('; ')}` : ''}.`;

/** What a person needs in order to say yes. */
export function presentPreview(
  { preview, target, status }: Pick<Action, 'preview' | 'target' | 'status'>,
  style: Style,
): string {
  return [
    style.strong(preview.summary),
    style.paragraph('  Target   ', target.label),
    ...preview.diff.map((change, index) =>
      presentChange(change, style, ' '.repeat(11)).replace(/^ {11}/, index === 0 ? '  Change   ' : '$&'),
    ),
    ...preview.impact.map((line, index) => style.paragraph(index === 0 ? '  Affects  ' : ' '.repeat(11), line)),
    ...(preview.risk ? [style.paragraph('  Risk     ', describeRisk(preview.risk))] : []),
    ...preview.warnings.map((line) => style.paragraph(`  ${style.warn('Warning')}  `, line)),
    ...(status === 'blocked' ? [] : [`  Undo     ${preview.undoable ? 'Possible.' : style.warn('Not possible.')}`]),
  ].join('\n');
}

function secondPerson({ proposedBy, approvers = [] }: Action): string {
  const who = approvers.length > 0 ? `${listOf(approvers, 'or')} can` : 'EXA_ADMINS names nobody else who can';
  return `Under the two-person rule ${proposedBy} cannot approve it, and ${who}.`;
}

/** Where an action stands, and the commands that take it further. */
export function presentStanding(action: Action, style: Style): string {
  const { id, status, detail, decidedBy, auditWarning } = action;
  const command = (label: string, operation: string, input = {}): string =>
    `  ${label.padEnd(9)}${style.code(style.command({ operation, input: { id, ...input } }))}`;
  const yes = action.unattended ? `, run unattended by ${decidedBy}` : `, approved by ${decidedBy}`;
  const answer = status === 'denied' ? ` by ${decidedBy}` : decidedBy && status !== 'blocked' ? yes : '';
  const timeLeft = durationOf(Date.parse(action.expiresAt) - Date.now());
  const standing =
    status === 'pending' ? `. Nothing has changed, and it can be approved for ${timeLeft}.` : `${answer}.`;
  return [
    `Action ${id} is ${presentStatus(status, style)}${standing}`,
    ...(detail ? [style.paragraph('  ', detail)] : []),
    ...(status === 'pending' && action.approvers ? [style.paragraph('  ', secondPerson(action))] : []),
    ...(auditWarning ? [style.paragraph(`  ${style.warn('Warning')}  `, auditWarning)] : []),
    ...(status === 'pending' ? [command('Approve', 'actions_approve'), command('Deny', 'actions_deny')] : []),
    ...(UNSETTLED.includes(status) ? [command('Follow', 'actions_show', { wait: true })] : []),
    ...(action.preview.undoable && UNDOABLE.includes(status) ? [command('Undo', 'actions_undo')] : []),
  ].join('\n');
}

export function presentAction(action: Action, style: Style): string {
  return `${presentPreview(action, style)}\n\n${presentStanding(action, style)}`;
}
