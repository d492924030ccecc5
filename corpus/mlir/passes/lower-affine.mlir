// flags: --passes affine-expand-index-ops,lower-affine
// expect: proved

func.func @tile(%x: index, %n: index) -> index {
  %r = affine.min affine_map<(i)[n] -> (16, n - i, i floordiv 4)>(%x)[%n]
  return %r : index
}

// -----

func.func @digit(%x: index) -> index {
  %q, %r = affine.delinearize_index %x into (8) : index, index
  return %r : index
}
