# shellcheck shell=bash
# How to build for each emulated board and run on it. Source this from the repository's root.

export BOARDS=(microbit rv32 an386)
out=${CARGO_TARGET_DIR:-target}
[[ $out = /* ]] || out=$PWD/$out

# Sets `chip`, `target`, `cc`, `qemu` and `memory` (ROM and RAM: start, size). It also sets `archive`, a
# linker script that names the library, memcpy and memset, and libgcc. The library is built as CMake
# builds it, or else from the file in $KNIGHT_PAWNS_S. Only the board with 4 MiB has the static table.
use_board() {
    local table=0
    case $1 in
    microbit)
        chip=Cortex-M0 target=thumbv6m-none-eabi memory=(0 256K 0x20000000 16K)
        cc=(arm-none-eabi-gcc -mthumb -mcpu=cortex-m0 -DCLOCK_MHZ=16)
        qemu=(qemu-system-arm -M microbit) ;;
    rv32)
        chip=RV32 target=riscv32imc-unknown-none-elf memory=(0x80000000 1M 0x80100000 4M)
        cc=(riscv64-unknown-elf-gcc -march=rv32imc -mabi=ilp32 -DLARGE_RAM)
        qemu=(qemu-system-riscv32 -M virt -bios none) ;;
    an386)
        chip=Cortex-M4 target=thumbv7em-none-eabihf memory=(0 4M 0x20000000 4M) table=1
        cc=(arm-none-eabi-gcc -mthumb -mcpu=cortex-m4 -mfpu=fpv4-sp-d16 -mfloat-abi=hard
            -DCLOCK_MHZ=25 -DLARGE_RAM)
        qemu=(qemu-system-arm -M mps2-an386 -nic "user,restrict=on") ;; # Its Ethernet chip wants a peer.
    *) echo "unknown board $1: choose from ${BOARDS[*]}" >&2; exit 2 ;;
    esac
    for tool in "${cc[0]}" "${qemu[0]}"; do
        command -v "$tool" >/dev/null || { echo "the $chip needs $tool: see docs/microcontrollers.md" >&2; exit 2; }
    done

    local folder=$out/$target source=${KNIGHT_PAWNS_S-}
    mkdir -p "$folder"
    if [ -z "$source" ]; then
        source=$folder/knight_pawns.S
        c-library/run-make assembly --target="$target" --static-table=$table --out="$source"
        [ $table = 0 ] || cc+=(-DSTATIC_TABLE)
    fi
    "${cc[@]}" -c "$source" -o "$folder/knight_pawns.o"
    "${cc[@]}" -Os -Wall -Wextra -Werror -ffreestanding -ffunction-sections -c examples/firmware/board/string.c -o "$folder/string.o"
    archive=$folder/libraries.ld
    echo "INPUT(\"$folder/knight_pawns.o\" \"$folder/string.o\" -lgcc)" >"$archive"
}

# Runs an image, and fails if its `main` does.
run_image() {
    timeout 300 "${qemu[@]}" -nodefaults -display none -icount shift=0 \
        -semihosting-config enable=on,target=native -kernel "$1" </dev/null 2>&1
}

# Links C sources (and any compiler flags) with the board's start-up code and the archive, and runs them.
run_c() {
    local board=examples/firmware/board image=$out/$target/firmware.elf
    "${cc[@]}" -Os -Wall -Wextra -Werror -ffreestanding -nostdlib -Iinclude -I$board $board/board.c "$@" \
        "$archive" -Wl,--gc-sections,--fatal-warnings -o "$image" \
        -Wl,--defsym=ROM_AT="${memory[0]}",--defsym=ROM_SIZE="${memory[1]}" \
        -Wl,--defsym=RAM_AT="${memory[2]}",--defsym=RAM_SIZE="${memory[3]}" -T $board/link.ld
    run_image "$image"
}
