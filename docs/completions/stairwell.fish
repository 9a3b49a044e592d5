# Completion for fish. The program says what fits.

function __stairwell_complete
    set -l words (commandline --tokenize --cut-at-cursor --current-process)
    set -l word (commandline --cut-at-cursor --current-token)
    set -l program (string replace --regex -- '^~' $HOME $words[1])
    set -l lines ($program --complete $words[2..] "$word" 2>/dev/null)

    set -l value (string replace --regex -- '^--[^=]*=' '' "$word")
    set -l option (string match --regex -- '^--[^=]*=' "$word")
    set -l candidates $lines[2..]
    switch "$lines[1]"
        case files
            set --append candidates (complete --do-complete "'' $value")
        case folders
            set --append candidates (__fish_complete_directories "$value" '')
    end
    string join -- \n "$option"$candidates
end

complete --command stairwell --no-files --keep-order --arguments '(__stairwell_complete)'
