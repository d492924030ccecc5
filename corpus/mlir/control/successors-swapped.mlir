// expect: refuted
// The functions differ only in where the branch goes.

func.func @src(%c: i1, %x: i8, %y: i8) -> i8 {
  cf.cond_br %c, ^first, ^second
^first:
  return %x : i8
^second:
  return %y : i8
}

func.func @tgt(%c: i1, %x: i8, %y: i8) -> i8 {
  cf.cond_br %c, ^second, ^first
^first:
  return %x : i8
^second:
  return %y : i8
}
