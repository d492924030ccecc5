; expect: proved
; However the lanes are grouped, their total is the same.

define i8 @src(<2 x i8> noundef %a, <4 x i8> noundef %v) {
  %p = call <2 x i8> @llvm.vector.partial.reduce.add.v2i8.v4i8(<2 x i8> %a, <4 x i8> %v)
  %r = call i8 @llvm.vector.reduce.add.v2i8(<2 x i8> %p)
  ret i8 %r
}

define i8 @tgt(<2 x i8> noundef %a, <4 x i8> noundef %v) {
  %s = call i8 @llvm.vector.reduce.add.v2i8(<2 x i8> %a)
  %t = call i8 @llvm.vector.reduce.add.v4i8(<4 x i8> %v)
  %r = add i8 %s, %t
  ret i8 %r
}
