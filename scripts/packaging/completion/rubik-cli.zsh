#compdef rubik-cli

local -a size=('--size=[from 2 for a 2x2 to 7]:size:(2 3 4 5 6 7)')
local -a method=('--method=[how to solve]:method:(shortest beginner cfop two-look)')
local -a algorithms=('--algorithms=[use a sheet of your own]:sheet:_files')
local sets='f2l oll pll oll-edges pll-corners'
local -a threads=('--threads=[how many to use]:number:')
local -a json=('--json[print one JSON object a line]')
local -a help=('--help[print the options]')
local -a goal=(
    '--goal=[only this part matters]:goal:(cross xcross xxcross f2l oll eo eoline eocross block222 block223 roux-block dr htr face layer)'
)
local -a cube=(
    $size
    '--input=[guess nothing]:kind:(states moves)'
    '--niss[round brackets hold moves on the inverse]'
)
local -a file=(
    '--file=[read one cube a line]:file:_files'
    '--blocks[a cube is a run of lines]'
)

if ((CURRENT == 2)); then
    _arguments $help '--version[print the version]' ':command:((
        solve\:"print moves that solve a cube"
        hint\:"print the next move of a solution"
        scramble\:"print scrambles"
        apply\:"print the state that some moves give"
        show\:"print a cube unfolded"
        image\:"print a picture of a cube, as SVG"
        alg\:"invert, mirror, simplify or measure some moves"
        rotate\:"turn one face of a cube that is given as six strings"
        scan\:"read a cube from photos of its six faces"
        cases\:"list the cases and algorithms of CFOP"
        review\:"find the splits of solves, and what to work on"
        times\:"print statistics of solve times"
        tables\:"list, build or delete the cached tables"))'
    return
fi

shift words
((CURRENT--))
case $words[1] in
solve)
    _arguments $help $file $cube $method $algorithms $threads $goal $json ':cube:' \
        '--colour=[the best of these as the down face]:colour:(any white yellow green blue red orange)' \
        '--to=[reach this cube]:cube:' \
        '--moves=[use only these]:moves:' \
        '--metric=[what a length counts]:metric:(htm qtm stm)' \
        '--all[print every shortest solution]' \
        '--max-length=[stop at the first solution within this many moves]:moves:' \
        '--time-ms=[keep shortening for this long]:milliseconds:' \
        '--optimal[find a proven shortest solution]' \
        '--small-tables[start at once: make no larger tables]' \
        '--explain[print the solution as a lesson]'
    ;;
hint) _arguments $help $cube $method $algorithms $json ':cube:' ;;
scramble)
    _arguments $help $size $json \
        "--case=[one of these cases of CFOP]:cases:{compadd $sets}" \
        '--count=[how many to print]:number:' \
        '--seed=[the same seed gives the same scrambles]:number:'
    ;;
apply) _arguments $help $file $cube $json '--from=[make the moves on this cube]:cube:' ':moves:' ;;
show) _arguments $help $cube $json ':cube:' ;;
image)
    _arguments $help $cube $goal $json ':cube:' \
        '--view=[how to draw it]:view:(3d net top)' \
        '--arrows[point from each piece to where it belongs]'
    ;;
alg) _arguments $help $cube $json ':action:(invert mirror simplify info)' ':moves:' ;;
rotate)
    _arguments $help $json '--bottom=[which row of Bottom touches Front]:reading:(flipped net)' \
        ':six strings:' ':face:(Front Back Left Right Top Bottom)' ':direction:(CW ACW)'
    ;;
scan)
    _arguments $help $size $json '*:photo:_files' '--rgb=[read the colours that a robot saw]:file:_files'
    ;;
cases) _arguments $help $algorithms $json '--others[print the alternatives too]' "::cases:($sets)" ;;
review)
    _arguments $help $json '::solves:_files' \
        '--session=[only this session]:name:' \
        '--last=[only the newest solves of each session]:number:'
    ;;
times)
    _arguments $help $json '::export:_files' \
        '--session=[only this session]:name:' \
        '--averages=[also these averages]:list:' \
        '--import=[add the export of a timer to your times]:export:_files' \
        '--export[print the solves as JSON that csTimer imports]'
    ;;
tables) _arguments $help $threads $json ':action:(list build clear)' '::set:(small default large 4x4 5x5)' ;;
esac
