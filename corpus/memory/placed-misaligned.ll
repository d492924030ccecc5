; expect: unknown
; reason: the source has UB for some places of its local blocks
; Only some places of the block make the store UB. That is no reason to accept another result.

define i32 @src() {
  %a = alloca i32, align 1
  store i32 1, ptr %a, align 4
  ret i32 1
}

define i32 @tgt() {
  ret i32 2
}
