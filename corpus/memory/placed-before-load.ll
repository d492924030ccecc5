; expect: proved
; The target has the UB that the source has once the comparison goes that way.

define i32 @src(ptr noundef %p, ptr %q) {
entry:
  %a = alloca i32
  %c = icmp eq ptr %a, %p
  br i1 %c, label %same, label %apart
same:
  ret i32 0
apart:
  %v = load i32, ptr %q
  ret i32 %v
}

define i32 @tgt(ptr noundef %p, ptr %q) {
  %v = load i32, ptr %q
  ret i32 %v
}
