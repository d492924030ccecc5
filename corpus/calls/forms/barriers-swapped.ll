; expect: unknown
; Wrong: all threads met at the first barrier, and now meet at the second.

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
  br i1 %c, label %x, label %y
x:
  call void @barrier()
  br label %z
y:
  call void @barrier()
  br label %z
z:
  call void @barrier()
  ret void
}
