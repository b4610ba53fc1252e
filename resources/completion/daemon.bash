# shellcheck shell=bash

# Installed under the name of each daemon. bash-completion reads the options from its help.
complete -F _longopt "$(basename "${BASH_SOURCE[0]}")"
