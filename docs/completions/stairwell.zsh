#compdef stairwell
# Completion for zsh. The program says what fits.

local -a lines candidates
lines=("${(@f)$(${(Q)words[1]/#\~/$HOME} --complete "${(@Q)words[2,CURRENT]}" 2>/dev/null)}")

# _describe wants a colon before the description, and a backslash before any other.
candidates=("${(@)lines[2,-1]//\\/\\\\}")
candidates=("${(@)${(@)candidates//:/\\:}/$'\t'/:}")

compset -P 1 '--*='
_describe -V stairwell candidates && return
case $lines[1] in
files) _files ;;
folders) _files -/ ;;
*) return 1 ;;
esac
