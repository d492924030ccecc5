; expect: unknown
; The second trip reads the byte before it is written.

define i8 @src(ptr noundef %p, ptr noundef %o, i1 noundef %k) {
e:
  br label %l
l:
  %q = phi ptr [%o, %e], [%p, %l]
  %c = phi i1 [%k, %e], [false, %l]
  %v = load i8, ptr %q
  br i1 %c, label %l, label %x
x:
  store i8 0, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr noundef initializes((0,1)) %p, ptr noundef %o, i1 noundef %k) {
e:
  br label %l
l:
  %q = phi ptr [%o, %e], [%p, %l]
  %c = phi i1 [%k, %e], [false, %l]
  %v = load i8, ptr %q
  br i1 %c, label %l, label %x
x:
  store i8 0, ptr %p
  ret i8 %v
}
