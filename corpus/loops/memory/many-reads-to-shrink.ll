; expect: refuted
; reason: of a pointer
; The counterexample reads memory at many places, and shrinking it must still keep to its time.

@g = global [2 x i8] zeroinitializer

define i3 @src(i3 %a) {
entry:
  %v = lshr i3 %a, %a
  br label %loop

loop:
  %v1 = phi i3 [ 0, %entry ], [ %v9, %body ]
  %v2 = phi i3 [ %v, %entry ], [ %v15, %body ]
  %v3 = phi i3 [ %v, %entry ], [ %v16, %body ]
  %v4 = getelementptr inbounds i8, ptr @g, i64 1
  %v5 = icmp sge i3 %v2, 3
  %v6 = zext i1 %v5 to i64
  %v7 = getelementptr inbounds i8, ptr @g, i64 %v6
  call void @llvm.memcpy.p0.p0.i64(ptr %v4, ptr %v7, i64 1, i1 false)
  %v8 = call i3 @llvm.ctlz.i3(i3 %v3, i1 false)
  %v9 = add i3 %v1, 1
  %v10 = icmp ne i3 %v9, %v
  br i1 %v10, label %body, label %exit

body:
  %v11 = zext i1 %v5 to i64
  %v12 = getelementptr inbounds i8, ptr @g, i64 %v11
  %v13 = load i8, ptr %v12, align 1
  %v14 = trunc i8 %v13 to i3
  %v15 = select i1 %v5, i3 %v14, i3 %v14
  %v16 = add i3 %v8, %v15
  br label %loop

exit:
  %v17 = xor i3 %v3, %v
  ret i3 %v17
}

define i3 @tgt(i3 %a) {
entry:
  br label %loop

loop:
  %v1 = phi i3 [ 0, %entry ], [ %v9, %body ]
  %v2 = phi i3 [ 0, %entry ], [ %v14, %body ]
  %v3 = phi i3 [ 0, %entry ], [ %v16, %body ]
  %v5 = icmp eq i3 %v2, 3
  %v6 = zext i1 %v5 to i64
  %v7 = getelementptr inbounds nuw i8, ptr @g, i64 %v6
  %0 = load i8, ptr %v7, align 1
  store i8 %0, ptr getelementptr inbounds nuw (i8, ptr @g, i64 1), align 1
  %v9 = add i3 %v1, 1
  %v10.not = icmp eq i3 %v9, 0
  br i1 %v10.not, label %exit, label %body

body:
  %v8 = call range(i3 0, -4) i3 @llvm.ctlz.i3(i3 %v3, i1 false)
  %v11 = zext i1 %v5 to i64
  %v12 = getelementptr inbounds nuw i8, ptr @g, i64 %v11
  %v13 = load i8, ptr %v12, align 1
  %v14 = trunc i8 %v13 to i3
  %v16 = add i3 %v8, %v14
  br label %loop

exit:
  ret i3 %v3
}
