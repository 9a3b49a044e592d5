# shellcheck shell=bash
# Completion for bash. The program says what fits.

_stairwell() {
    local words=() word fallback
    # Bash makes three words of --name=value.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $word == = ]] || words+=("$word")
    done

    COMPREPLY=()
    {
        read -r fallback
        while IFS=$'\t' read -r word _; do
            printf -v word %q "$word"
            [[ $word != "$2"* ]] || COMPREPLY+=("$word")
        done
    } < <("${1/#\~/$HOME}" --complete "${words[@]}" "$2" 2>/dev/null)

    case $fallback in
    files) compopt -o default ;;
    folders) compopt -o dirnames ;;
    esac
}

complete -F _stairwell stairwell
