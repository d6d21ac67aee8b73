#compdef rubik

_arguments \
    '--size=[the cube to start with]:size:(2 3)' \
    '--place=[the place to open]:place:(play my-cube learn timer)' \
    '--view=[the cube in 3D, or the cutout large]:view:(3d flat)' \
    '--cutout=[all six faces, or the front alone]:cutout:(net front)' \
    '--keys=[the set of keys]:preset:(classic gamer cstimer)' \
    '--method=[how to solve]:method:(shortest retrace beginner cfop two-look)' \
    '--seed=[fix the shuffles]:number:' \
    '--window=[the size of the window]:WxH:' \
    '--fresh[neither restore nor overwrite the saved games]' \
    '--screenshot=[draw one frame as a PNG and exit]:picture:_files' \
    '--bare[in a screenshot, the cube alone on a clear background]' \
    '--help[print the options]' \
    '--version[print the version]' \
    ':cube or file:_files'
