# shellcheck shell=bash
# Completion for rubik-cli. Where it offers nothing, bash offers files.

_rubik_cli_options() {
    case $1 in
    solve) echo --file --blocks --input --niss --size --max-length --time-ms --optimal --method \
        --small-tables --explain --algorithms --threads --goal --colour --to --moves --metric --all --json ;;
    hint) echo --input --niss --size --method --algorithms --json ;;
    scramble) echo --size --case --count --seed --json ;;
    apply) echo --file --blocks --input --niss --from --size --json ;;
    show) echo --input --niss --size --json ;;
    image) echo --input --niss --size --goal --view --arrows --json ;;
    alg) echo --input --niss --size --json ;;
    rotate) echo --bottom --json ;;
    scan) echo --rgb --size --json ;;
    cases) echo --algorithms --others --json ;;
    review) echo --session --last --json ;;
    times) echo --session --averages --import --export --json ;;
    tables) echo --threads --json ;;
    esac
    echo --help
}

# For the command, and the place of the word after it.
_rubik_cli_operands() {
    case $1:$2 in
    alg:1) echo invert mirror simplify info ;;
    cases:1) echo f2l oll pll oll-edges pll-corners ;;
    tables:1) echo list build clear ;;
    tables:2) [[ ${COMP_WORDS[2]} == build ]] && echo small default large 4x4 5x5 ;;
    rotate:2) echo Front Back Left Right Top Bottom ;;
    rotate:3) echo CW ACW ;;
    esac
}

_rubik_cli() {
    local word=${2#=} previous=$3 command=${COMP_WORDS[1]} choices=
    # Bash splits --size=2 into three words.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    case $previous in
    --size) choices="2 3 4 5 6 7" ;;
    --input) choices="states moves" ;;
    --method) choices="shortest beginner cfop two-look" ;;
    --case) choices="f2l oll pll oll-edges pll-corners" ;;
    --goal) choices="cross xcross xxcross f2l oll eo eoline eocross block222 block223 roux-block dr htr face layer" ;;
    --colour | --color) choices="any white yellow green blue red orange" ;;
    --metric) choices="htm qtm stm" ;;
    --view) choices="3d net top" ;;
    --bottom) choices="flipped net" ;;
    --file | --algorithms | --import | --rgb) ;;
    *)
        if ((COMP_CWORD == 1)); then
            choices="solve hint scramble apply show image alg rotate scan cases review times tables --help --version"
        elif [[ $word == -* ]]; then
            choices=$(_rubik_cli_options "$command")
        else
            choices=$(_rubik_cli_operands "$command" $((COMP_CWORD - 1)))
        fi
        [[ $command == times || $command == review || $command == scan ]] || compopt +o default 2>/dev/null
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _rubik_cli rubik-cli
