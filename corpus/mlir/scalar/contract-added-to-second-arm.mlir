// expect: unknown
// flags: --timeout 1
// Wrong: the source may fuse only the first product.

func.func @src(%a: f16, %b: f16, %c: i1) -> f16 {
  %q = arith.mulf %a, %b fastmath<contract> : f16
  %r = arith.mulf %b, %b : f16
  %p = arith.select %c, %q, %r : f16
  %s = arith.addf %p, %a fastmath<contract> : f16
  return %s : f16
}

func.func @tgt(%a: f16, %b: f16, %c: i1) -> f16 {
  %q = arith.mulf %a, %b fastmath<contract> : f16
  %r = arith.mulf %b, %b fastmath<contract> : f16
  %p = arith.select %c, %q, %r : f16
  %s = arith.addf %p, %a fastmath<contract> : f16
  return %s : f16
}
