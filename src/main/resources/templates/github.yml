# Feedback on each push. The grade itself comes from the instructor's own run.
name: Grade
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - name: Grade
        run: java -jar tool/descent.jar grade exercises --out grade --github
      - name: Show the feedback
        if: ${{ !cancelled() }}
        run: cat grade/feedback.md >> "$GITHUB_STEP_SUMMARY"
      - name: Keep the reports
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: grade
          path: grade
