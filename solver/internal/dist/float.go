package dist

import (
	"math"
	"math/big"
	"math/bits"
)

// Ratio is a/b as a float, for weights far past a float's range.
func Ratio(a, b *big.Int) float64 {
	x, i := leading(a)
	y, j := leading(b)
	return math.Ldexp(x/y, i-j)
}

// Log2 is the logarithm of a weight of any size.
func Log2(n *big.Int) float64 {
	mantissa, exponent := leading(n)
	return math.Log2(mantissa) + float64(exponent)
}

// leading returns n as about mantissa × 2^exponent.
func leading(n *big.Int) (mantissa float64, exponent int) {
	words := n.Bits()
	low := max(len(words)-3, 0)
	for i := len(words) - 1; i >= low; i-- {
		mantissa = mantissa*(1<<bits.UintSize) + float64(words[i])
	}
	return mantissa, low * bits.UintSize
}
