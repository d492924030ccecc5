; expect: unknown
; Wrong: the new call lacks the `signext` of its callee.

target triple = "s390x-linux-gnu"
declare signext i32 @abs(i32 signext)

define i32 @src(i32 noundef %x) {
  %r = call i32 @llvm.abs.i32(i32 %x, i1 true)
  ret i32 %r
}

define i32 @tgt(i32 noundef %x) {
  %r = call i32 @abs(i32 %x)
  ret i32 %r
}
