# shellcheck shell=bash
# Bash completion for intvm. The options come from its --help, so they cannot fall behind.

_intvm() {
    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} choices listed=
    # Bash splits --mode=repl into three words.
    if [[ $word == = ]]; then
        word=
    elif [[ $option == = ]]; then
        option=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    COMPREPLY=()
    case $option in
    --python) choices='2.7 2.7-32 3.7 3.14 3.15 all' ;;
    --mode) choices='script repl ipython' ;;
    --without)
        choices='small-ints constant-pool folding free-list'
        listed=${word%"${word##*,}"}
        ;;
    -c | --digits | --timeout) return ;;
    *)
        if [[ $word != -* ]]; then
            compopt -o default 2>/dev/null # file names
            return
        fi
        choices="-c -i $("$1" --help 2>/dev/null | grep -o -e '--[a-z][a-z-]*' | sort -u)"
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -P "$listed" -W "$choices" -- "${word#"$listed"}")
}

complete -F _intvm intvm
