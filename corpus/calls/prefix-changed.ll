; expect: unknown
; Wrong: other code reads the bytes before the function.

define void @src() prefix i32 1 {
  ret void
}

define void @tgt() prefix i32 2 {
  ret void
}
