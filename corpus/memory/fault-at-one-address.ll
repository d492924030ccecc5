; expect: refuted
; Room for a local block rules out no address of an argument.

target datalayout = "p:32:32"

define i1 @src(ptr noundef %p) {
  %a = alloca i32
  %v = load i8, ptr %p
  %c = icmp eq ptr %a, %p
  ret i1 %c
}

define i1 @tgt(ptr noundef %p) {
  %v = load i8, ptr %p
  %i = ptrtoint ptr %p to i32
  %c = icmp eq i32 %i, 1342177296
  br i1 %c, label %t, label %e
t:
  unreachable
e:
  ret i1 false
}
