// A struct of the llvm dialect between ops of other dialects.
// expect: proved

func.func @src(%x: i32, %y: i32) -> i1 {
  %sum, %r = arith.addui_extended %x, %y : i32, i1
  return %r : i1
}

func.func @tgt(%x: i32, %y: i32) -> i1 {
  %both = "llvm.intr.uadd.with.overflow"(%x, %y) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %r = llvm.extractvalue %both[1] : !llvm.struct<(i32, i1)>
  return %r : i1
}
