import type { SHELLS } from '../own-commands.ts';

/** Each asks `exa __complete`, so none goes stale. That prints a word and its help on each line, or `:files` alone. */
export const SCRIPTS: Record<(typeof SHELLS)[number], string> = {
  bash: `_exa() {
  local word help
  COMPREPLY=()
  while IFS=$'\\t' read -r word help; do
    if [[ $word == :files ]]; then
      compopt -o default 2>/dev/null
    else
      # Bash breaks a word at = and replaces only what follows.
      [[ $COMP_WORDBREAKS == *=* ]] && word=\${word#--*=}
      printf -v word %q "$word"
      COMPREPLY+=("$word")
    fi
  done < <(exa __complete -- "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -F _exa exa
`,
  zsh: `#compdef exa
_exa() {
  local -a lines
  lines=(\${(f)"$(exa __complete -- "\${(@Q)words[2,CURRENT]}" 2>/dev/null)"})
  if [[ $lines[1] == :files ]]; then
    compset -P '--*='
    _files
  else
    lines=(\${\${lines//:/\\\\:}/$'\\t'/:})
    _describe exa lines
  fi
}
if [[ $funcstack[1] == _exa ]]; then _exa; else compdef _exa exa; fi
`,
  fish: `function __exa_complete
    set -l current (commandline -ct)
    set -l lines (exa __complete -- (commandline -opc)[2..] "$current" 2>/dev/null)
    if test "$lines[1]" = :files
        __fish_complete_path "$current"
    else
        string join \\n -- $lines
    end
end
complete -c exa -f -a '(__exa_complete)'
`,
};
