; expect: bounded
; flags: --unroll 2
; Without `llvm.sideeffect`, running forever is UB.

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
entry:
  br label %loop
loop:
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
