package solvertest

import "runtime"

// Allocated counts the bytes that work allocates, garbage included. Unlike time, that does not depend on the machine.
// Nothing else in the process may run meanwhile.
func Allocated(work func()) int64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return int64(after.TotalAlloc - before.TotalAlloc)
}
