; expect: bounded
; Wrong after 101 trips: the sum of two undefs may be odd.

define i8 @src(i32 %n, ptr %p) {
e:
  store i8 0, ptr %p
  br label %l
l:
  %i = phi i32 [0, %e], [%j, %l]
  %v = load i8, ptr %p
  %k = icmp eq i32 %i, 100
  %s = select i1 %k, i8 undef, i8 0
  store i8 %s, ptr %p
  %j = add i32 %i, 1
  %c = icmp ult i32 %j, %n
  br i1 %c, label %l, label %x
x:
  %r = mul i8 %v, 2
  ret i8 %r
}

define i8 @tgt(i32 %n, ptr %p) {
e:
  store i8 0, ptr %p
  br label %l
l:
  %i = phi i32 [0, %e], [%j, %l]
  %v = load i8, ptr %p
  %k = icmp eq i32 %i, 100
  %s = select i1 %k, i8 undef, i8 0
  store i8 %s, ptr %p
  %j = add i32 %i, 1
  %c = icmp ult i32 %j, %n
  br i1 %c, label %l, label %x
x:
  %r = add i8 %v, %v
  ret i8 %r
}
