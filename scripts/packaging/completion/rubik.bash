# shellcheck shell=bash
# Completion for rubik. Where it offers nothing, bash offers files.

_rubik() {
    local word=${2#=} previous=$3 choices=
    # Bash splits --size=2 into three words.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    case $previous in
    --size) choices="2 3" ;;
    --place) choices="play my-cube learn timer" ;;
    --view) choices="3d flat" ;;
    --cutout) choices="net front" ;;
    --keys) choices="classic gamer cstimer" ;;
    --method) choices="shortest retrace beginner cfop two-look" ;;
    --seed | --window) compopt +o default 2>/dev/null ;;
    *)
        [[ $word == -* ]] && choices="--size --place --view --cutout --keys --method --seed
            --window --fresh --screenshot --bare --help --version"
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _rubik rubik
