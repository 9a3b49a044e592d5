# shellcheck shell=bash
# Completion for bash. The program says what fits.

_stairwell() {
    local words=() word fallback
    # Bash makes three words of --name=value.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $word == = ]] || words+=("$word")
    done
    # Bash 3.2 makes one, and gives only its value as $2.
    word=${COMP_WORDS[COMP_CWORD]}
    [[ $word != *=* ]] || words+=("${word%%=*}")

    COMPREPLY=()
    {
        read -r fallback
        while IFS=$'\t' read -r word _; do
            printf -v word %q "$word"
            [[ $word != "$2"* ]] || COMPREPLY+=("$word")
        done
    } < <("${1/#\~/$HOME}" --complete "${words[@]}" "$2" 2>/dev/null)

    # Bash 3.2 has no compopt, and offers files wherever nothing else fits.
    case $fallback in
    files) ;;
    folders) compopt +o default -o dirnames ;;
    *) compopt +o default ;;
    esac 2>/dev/null
}

complete -o default -F _stairwell stairwell
