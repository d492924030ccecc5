; expect: unknown
; An atomic store may not be the first write.

define void @src(ptr noundef %p) {
  store atomic i8 0, ptr %p unordered, align 1
  ret void
}

define void @tgt(ptr noundef initializes((0,1)) %p) {
  store atomic i8 0, ptr %p unordered, align 1
  ret void
}
