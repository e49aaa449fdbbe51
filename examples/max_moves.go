// Calls the solver through cgo: go run examples/max_moves.go KX KY X0 Y0 X1 Y1 ...
package main

/*
#cgo CFLAGS: -I${SRCDIR}/../include
#cgo LDFLAGS: -L${SRCDIR}/../target/release -Wl,-rpath,${SRCDIR}/../target/release -lknight_pawns
#include "knight_pawns.h"
*/
import "C"

import (
	"errors"
	"fmt"
	"os"
	"strconv"
)

// Square is a square of the 50x50 board.
type Square struct{ X, Y int32 }

// MaxMoves returns the total number of knight moves under best play.
func MaxMoves(knight Square, pawns []Square) (int, error) {
	xy := make([]C.int32_t, 2*len(pawns)+1) // The spare gives an empty game an address.
	for i, pawn := range pawns {
		xy[2*i], xy[2*i+1] = C.int32_t(pawn.X), C.int32_t(pawn.Y)
	}
	result := C.kp_max_moves(C.int32_t(knight.X), C.int32_t(knight.Y), &xy[0], C.size_t(len(pawns)))
	if result < 0 {
		return 0, errors.New(C.GoString(C.kp_error_message(result)))
	}
	return int(result), nil
}

func solve(args []string) (int, error) {
	if len(args) < 2 || len(args)%2 != 0 {
		return 0, errors.New("expected KX KY X0 Y0 X1 Y1 ...")
	}
	numbers := make([]int32, len(args))
	for i, arg := range args {
		number, err := strconv.ParseInt(arg, 10, 32)
		if err != nil {
			return 0, fmt.Errorf("%s is not a 32-bit integer", arg)
		}
		numbers[i] = int32(number)
	}
	var pawns []Square
	for i := 2; i < len(numbers); i += 2 {
		pawns = append(pawns, Square{numbers[i], numbers[i+1]})
	}
	return MaxMoves(Square{numbers[0], numbers[1]}, pawns)
}

func main() {
	value, err := solve(os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fmt.Println(value)
}
