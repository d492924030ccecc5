; expect: unknown
; Wrong: a pass may now call @other in place of @g.

declare i32 @g(i32) memory(none) nounwind willreturn
declare <4 x i32> @other(<4 x i32>)
@llvm.compiler.used = appending global [1 x ptr] [ptr @other], section "llvm.metadata"

define i32 @src(i32 %x) {
  %r = call i32 @g(i32 %x)
  ret i32 %r
}

define i32 @tgt(i32 %x) {
  %r = call i32 @g(i32 %x) "vector-function-abi-variant"="_ZGV_LLVM_N4v_g(other)"
  ret i32 %r
}
