; expect: proved
; A local that is dead between trips carries nothing.

declare void @show(ptr)

define void @src(i32 noundef %n) {
entry:
  %a = alloca i32
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  call void @llvm.lifetime.start.p0(ptr %a)
  %t = mul i32 %i, 4
  store i32 %t, ptr %a
  call void @show(ptr %a)
  call void @llvm.lifetime.end.p0(ptr %a)
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i.next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define void @tgt(i32 noundef %n) {
entry:
  %a = alloca i32
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
  call void @llvm.lifetime.start.p0(ptr %a)
  %t = shl i32 %i, 2
  store i32 %t, ptr %a
  call void @show(ptr %a)
  call void @llvm.lifetime.end.p0(ptr %a)
  %i.next = add i32 %i, 1
  %more = icmp ult i32 %i.next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
