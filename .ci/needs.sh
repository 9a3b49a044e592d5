#!/bin/sh
# needs.sh check|install GROUP...
# Says which packages of the groups (build, test, lint, bench, fuzz) are missing, or installs them.
set -eu

# One need a line: its group, how to look for it, its name, then its package for apt, dnf, pacman,
# apk, brew and FreeBSD's pkg. A dash means that there is none.
NEEDS='
build program cc           gcc             gcc                gcc         build-base        -          -
build program make         make            make               make        make              make       gmake
build program pkg-config   pkg-config      pkgconf-pkg-config pkgconf     pkgconf           pkgconf    pkgconf
build library ncursesw     libncurses-dev  ncurses-devel      ncurses     ncurses-dev       ncurses    ncurses
build library inih         libinih-dev     inih-devel         libinih     inih-dev          inih       inih
build library jansson      libjansson-dev  jansson-devel      jansson     jansson-dev       jansson    jansson
test  library cmocka       libcmocka-dev   libcmocka-devel    cmocka      cmocka-dev        cmocka     cmocka
test  program tmux         tmux            tmux               tmux        tmux              tmux       tmux
lint  program gcc          gcc             gcc                gcc         gcc               gcc        gcc
lint  program clang        clang           clang              clang       clang             llvm       llvm
lint  program clang-format clang-format    clang-tools-extra  clang       clang-extra-tools llvm       llvm
lint  program clang-tidy   clang-tidy      clang-tools-extra  clang       clang-extra-tools llvm       llvm
lint  program shellcheck   shellcheck      ShellCheck         shellcheck  shellcheck        shellcheck hs-ShellCheck
lint  library libtcod      libtcod-dev     -                  -           -                 libtcod    -
fuzz  program clang        clang           clang              clang       clang             llvm       llvm
fuzz  runtime fuzzer       libclang-rt-dev compiler-rt        compiler-rt compiler-rt       llvm       -
bench library libtcod      libtcod-dev     -                  -           -                 -          -
bench file /usr/lib/games/nethack/nethack-console nethack-console - - - - -
'

action=$1
shift
groups=" $* "

has() {
    # The ncurses that comes with macOS is older.
    [ "$2" != ncursesw ] || set -- "$1" 'ncursesw >= 6.1'
    case $1 in
    program) command -v "$2" >/dev/null ;;
    library) pkg-config --exists "$2" 2>/dev/null ;;
    runtime) ls "$(clang -print-runtime-dir 2>&1)/libclang_rt.$2"* >/dev/null 2>&1 ;;
    file) test -e "$2" ;;
    esac
}

manager=
for candidate in apt-get dnf pacman apk brew pkg; do
    if has program $candidate; then
        manager=$candidate
        break
    fi
done

names=
packages=
while read -r group how name apt dnf pacman apk brew pkg; do
    case $groups in *" $group "*) ;; *) continue ;; esac
    [ "$name" != cc ] || name=${CC:-cc}
    if [ -z "$name" ] || has "$how" "${name%% *}"; then
        continue
    fi
    case $manager in
    dnf) package=$dnf ;;
    pacman) package=$pacman ;;
    apk) package=$apk ;;
    brew) package=$brew ;;
    pkg) package=$pkg ;;
    *) package=$apt ;;
    esac
    names="$names $name"
    [ "$package" = - ] || packages="$packages $package"
done <<END
$NEEDS
END
[ -n "$names" ] || exit 0

if [ "$action" = check ]; then
    goal=${groups% }
    goal=${goal##* }
    [ "$goal" != build ] || goal=all
    echo "Missing:$names. Run '${GNU_MAKE:-make} deps $goal', which installs:$packages" >&2
    exit 1
fi

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

echo "Installing:$packages"
# shellcheck disable=SC2086 # The list is split into words on purpose.
set -- $packages
case $manager in
apt-get)
    # One unreachable source must not stop packages that the others have.
    as_root apt-get update -qq || true
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
    ;;
dnf) as_root dnf install -y "$@" ;;
pacman) as_root pacman -S --needed --noconfirm "$@" ;;
apk) as_root apk add "$@" ;;
brew) brew install "$@" ;;
pkg) as_root pkg install -y "$@" ;;
*)
    echo "No known package manager. Install these with their headers:$names" >&2
    exit 1
    ;;
esac
