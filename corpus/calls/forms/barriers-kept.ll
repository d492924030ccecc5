; expect: proved
; Each barrier stays where it was.

declare void @barrier() convergent

define void @src(i1 noundef %c) convergent {
  call void @barrier()
  br i1 %c, label %x, label %y
x:
  call void @barrier()
  br label %z
y:
  call void @barrier()
  br label %z
z:
  ret void
}

define void @tgt(i1 noundef %c) convergent {
  %unused = add i8 0, 0
  call void @barrier()
  br i1 %c, label %x, label %y
x:
  call void @barrier()
  br label %z
y:
  call void @barrier()
  br label %z
z:
  ret void
}
