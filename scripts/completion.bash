# shellcheck shell=bash
# Bash completion for assay. The words come from the program, so they cannot fall behind it.

_assay() {
  local program=$1 word=$2 previous=$3 command=${COMP_WORDS[1]} words=
  if ((COMP_CWORD == 1)); then
    words="--help --version $("$program" --help | awk '$1 == "assay" { print $2 }' | sort -u)"
  elif [[ $word == -* ]]; then
    words=$("$program" help "$command" 2>/dev/null | awk '/^  -/ { print $1 }')
  elif [[ $previous == --rule || $command == prove ]]; then
    words=$("$program" rules | awk '{ print $1 }')
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

complete -o default -F _assay assay
