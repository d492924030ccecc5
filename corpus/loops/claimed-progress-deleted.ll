; expect: bounded
; flags: --unroll 2
; `llvm.sideeffect` counts as progress, so the source may run forever.

define void @src(i1 noundef %again) mustprogress {
entry:
  br label %loop
loop:
  call void @llvm.sideeffect()
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

define void @tgt(i1 noundef %again) mustprogress {
  ret void
}
