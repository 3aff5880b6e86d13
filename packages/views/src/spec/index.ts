export { type BuiltIn, builtInId, builtInOf } from './built-in-id.ts';
export { type Catalogue, catalogueSchema, type Draft, draftSchema, type Preset } from './component.ts';
export {
  type Cell,
  type DataOf,
  type Gap,
  type Health,
  type Reading,
  readingSchema,
  type WidgetData,
  widgetDataSchema,
} from './data.ts';
export { formatValue } from './format-value.ts';
export { isLinkBehind } from './is-link-behind.ts';
export {
  VIEW_LIMITS,
  type View,
  type ViewRef,
  type ViewSpec,
  type ViewSummary,
  type ViewVersion,
  viewRefSchema,
  viewSchema,
  viewSpecSchema,
} from './view.ts';
export {
  childrenOf,
  type DataKind,
  GRID_COLUMNS,
  inReadingOrder,
  isContainer,
  UNITS,
  type Unit,
  WIDGET_KINDS,
  type Widget,
  type WidgetKind,
  widgetSchema,
} from './widget.ts';
