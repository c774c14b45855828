# Feedback on each push. The grade itself comes from the instructor's own run.
grade:
  image: eclipse-temurin:17-jdk
  timeout: 15 minutes
  script:
    - java -jar tool/descent.jar grade exercises --out grade
  coverage: '/Line coverage: \d+\.\d+%/'
  artifacts:
    when: always
    expose_as: Feedback
    paths:
      - grade/
    reports:
      junit: grade/junit.xml
      coverage_report:
        coverage_format: jacoco
        path: grade/jacoco.xml
