# shellcheck shell=bash

# The program knows its own commands and options. Where it offers none, the shell offers files.
_carillon() {
    mapfile -t COMPREPLY < <(carillon --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _carillon carillon
