// expect: refuted
// An outer bound is a promise, which the next canonicalisation may use.

func.func @src(%x: index) -> index {
  %r:2 = affine.delinearize_index %x into (8) : index, index
  return %r#0 : index
}

func.func @tgt(%x: index) -> index {
  %r:2 = affine.delinearize_index %x into (1, 8) : index, index
  return %r#0 : index
}
