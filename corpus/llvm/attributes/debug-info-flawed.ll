; expect: refuted
; Nor does it hide a fault.

define i8 @src(i8 %x) !dbg !3 {
  #dbg_value(i8 %x, !4, !DIExpression(), !5)
  %r = mul i8 %x, 2, !dbg !5
  ret i8 %r, !dbg !5
}

define i8 @tgt(i8 %x) {
  %r = shl i8 %x, 2
  ret i8 %r
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "double.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "twice", file: !1, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocalVariable(name: "x", arg: 1, scope: !3)
!5 = !DILocation(line: 2, scope: !3)
