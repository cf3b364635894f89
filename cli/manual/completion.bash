# shellcheck shell=bash
# Completion of the noughts command. The build fills in these tables, at the end of the file.
declare -gA _noughts_flags _noughts_words _noughts_values

_noughts() {
  local word=$2 verb=${COMP_WORDS[1]} choices
  local option="$verb $3"
  if ((COMP_CWORD == 1)); then
    choices=${!_noughts_flags[*]}
  elif [[ ${_noughts_values[$option]+known} ]]; then
    choices=${_noughts_values[$option]}
  elif [[ $word == -* ]]; then
    choices=${_noughts_flags[$verb]-}
  else
    choices="${_noughts_words[$verb]-} FILE"
  fi
  mapfile -t COMPREPLY < <(compgen -W "${choices%FILE}" -- "$word")
  if [[ $choices == *FILE ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
  fi
}
complete -F _noughts noughts
