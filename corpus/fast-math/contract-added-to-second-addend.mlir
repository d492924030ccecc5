// expect: unknown
// Wrong: the source lets only the first product fuse.

func.func @src(%a: f16, %b: f16, %d: f16, %c: i1) -> f16 {
  %q = arith.mulf %a, %b fastmath<contract> : f16
  %r = arith.mulf %d, %d : f16
  %p = arith.select %c, %q, %a : f16
  %t = arith.select %c, %r, %d : f16
  %s = arith.addf %p, %t fastmath<contract> : f16
  return %s : f16
}

func.func @tgt(%a: f16, %b: f16, %d: f16, %c: i1) -> f16 {
  %q = arith.mulf %a, %b fastmath<contract> : f16
  %r = arith.mulf %d, %d fastmath<contract> : f16
  %p = arith.select %c, %q, %a : f16
  %t = arith.select %c, %r, %d : f16
  %s = arith.addf %p, %t fastmath<contract> : f16
  return %s : f16
}
