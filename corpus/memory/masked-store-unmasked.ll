; expect: refuted
; The lane that is off must stay as it was.

define void @src(ptr dereferenceable(4) %p, <2 x i16> %v) {
  call void @llvm.masked.store(<2 x i16> %v, ptr align 2 %p, <2 x i1> <i1 true, i1 false>)
  ret void
}

define void @tgt(ptr dereferenceable(4) %p, <2 x i16> %v) {
  store <2 x i16> %v, ptr %p, align 2
  ret void
}
