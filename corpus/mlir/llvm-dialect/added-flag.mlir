// The flag is a property of the op and no attribute, but it is a change all the same.
// expect: refuted

func.func @src(%x: i8) -> i8 {
  %r = llvm.add %x, %x : i8
  return %r : i8
}

func.func @tgt(%x: i8) -> i8 {
  %r = llvm.add %x, %x overflow<nsw> : i8
  return %r : i8
}
