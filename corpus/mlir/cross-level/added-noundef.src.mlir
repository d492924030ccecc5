// It may be poison, though, and the target makes that UB.
// expect: refuted

func.func @same(%x: i8) -> i8 {
  return %x : i8
}
