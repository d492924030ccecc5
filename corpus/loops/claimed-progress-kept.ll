; expect: proved
; A loop that calls `llvm.sideeffect` in each trip keeps the promise of `mustprogress`.

define void @src(i1 noundef %again) {
entry:
  br label %loop
loop:
  call void @llvm.sideeffect()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

define void @tgt(i1 noundef %again) mustprogress {
entry:
  br label %loop
loop:
  call void @llvm.sideeffect()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
