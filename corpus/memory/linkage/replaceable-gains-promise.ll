; expect: unknown
; Wrong: the copy that the linker takes may still load.

define linkonce_odr i32 @src(ptr %p) {
  %v = load i32, ptr %p
  ret i32 0
}

define linkonce_odr i32 @tgt(ptr %p) memory(none) {
  ret i32 0
}
