# shellcheck shell=bash
# The system packages that ./run needs, by their names on Debian and Ubuntu.

packages_for() {
    case $1 in
    build)
        echo g++ cmake ninja-build ccache pkg-config python3-glad libsdl2-dev libstb-dev \
            libtinyxml2-dev libfmt-dev libexpected-dev libutfcpp-dev libcli11-dev libcgif-dev \
            libbox2d-dev catch2 libgl1 libegl1 libgl1-mesa-dri
        ;;
    test) echo clang xvfb xdotool x11-utils x11-xkb-utils xkb-data openbox weston imagemagick ;;
    lint) echo clang-format clang-tidy-22 shellcheck glslang-tools ;;
    bench) echo xvfb xauth libgl-dev love scummvm-data unzip time ;;
    esac
}

# need GROUP...: installs what is missing of these groups, or where there is no apt names them.
need() {
    local group package wanted=() missing=() as_root=()
    for group in "$@"; do
        read -ra wanted -d '' <<<"${wanted[*]} $(packages_for "$group")" || true
    done
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu. If anything fails, install your system's" \
            "equivalents of: ${wanted[*]}" >&2
        return
    fi
    for package in "${wanted[@]}"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2 || echo "Going on with the package lists at hand." >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
