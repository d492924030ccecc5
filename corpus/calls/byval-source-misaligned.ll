; expect: refuted
; Wrong: `align` is also a promise about the pointer that is passed.

declare void @take(ptr byval(i64) align 8)

define void @src(ptr %p) {
  %a = alloca i64, align 8
  call void @llvm.memcpy(ptr %a, ptr %p, i64 8, i1 false)
  call void @take(ptr byval(i64) align 8 %a)
  ret void
}

define void @tgt(ptr %p) {
  call void @take(ptr byval(i64) align 8 %p)
  ret void
}
