#!/usr/bin/env bash
# The strategy functions on a Cortex-M0, with no C library. Reports their flash and stack.
source "$(dirname "$0")/../lib.sh"
need gcc-arm-none-eabi qemu-user

sources=("$root"/lib/strategy/{strategy,table}.c)
firmware=$root/tests/strategy/firmware.c

m0_gcc() {
    arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb -Os -std=c11 -ffreestanding -nostdlib \
        -Wall -Wextra -Wpedantic -Wshadow -Werror -I"$root/include" "$@"
}

# The bytes of stack on the deepest chain of calls, from gcc's call graphs.
deepest_stack() {
    awk -F'"' '
        function depth(caller,    n, i, callees, below, most) {
            n = split(calls[caller], callees, " ")
            for (i = 1; i <= n; i++)
                if ((below = depth(callees[i])) > most) most = below
            return frame[caller] + most
        }
        /^node/ && match($4, /[0-9]+ bytes/) { frame[$2] = substr($4, RSTART) + 0 }
        /^edge/ { calls[$2] = calls[$2] " " $4 }
        END {
            for (name in calls) callers[++count] = name
            for (; count > 0; count--)
                if (depth(callers[count]) > deepest) deepest = depth(callers[count])
            print deepest + 0
        }' "$@"
}

# fits TABLE FLASH_LIMIT FLAG...: flash counts the code, the table and libgcc's division.
fits() {
    local flash data zeroed stack
    mkdir "$scratch/$1"
    cd "$scratch/$1"
    m0_gcc "${@:3}" -fcallgraph-info=su -c "${sources[@]}"
    m0_gcc -Wl,--entry=ttt_strategy_choose strategy.o table.o -lgcc -o strategy.elf
    read -r flash _ < <(arm-none-eabi-size strategy.elf | tail -n 1)
    read -r _ data zeroed _ < <(arm-none-eabi-size --totals ./*.o | tail -n 1)
    stack=$(deepest_stack ./*.ci)
    echo "Cortex-M0, $1 table: $flash bytes of flash, $stack of stack," \
        "$((data + zeroed)) of static RAM" | tee -a "$scratch/report"
    ((flash < $2 && stack > 0 && stack <= 256 && data + zeroed == 0))
}

answers_as_the_host_does() {
    cd "$scratch/$1"
    m0_gcc -DDIGEST="$digest" -Wl,--entry=reset "$firmware" strategy.o table.o -lgcc -o firmware.elf
    qemu-arm firmware.elf
}

cc -O1 -Iinclude "$firmware" "${sources[@]}" -o "$scratch/host"
digest=$("$scratch/host")

check "the full table links freestanding in 48 KB" fits full 48000
check "the compact table links freestanding in 8 KB" fits compact 8000 -DTTT_COMPACT_TABLE
for table in full compact; do
    check "the $table table answers on the Cortex-M0 as on the host" answers_as_the_host_does $table
done
cat "$scratch/report"
